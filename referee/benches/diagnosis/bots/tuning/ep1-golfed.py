# twins: a/b a/w b/h
I=input
w,h=map(int,I().split())
I()
x,y=map(int,I().split())
a=b=0
while 1:
 d=I()
 if"R"in d:a=x+1
 if"L"in d:w=x
 if"D"in d:b=y+1
 if"U"in d:h=y
 x=(a+w)//2;y=(b+h)//2
 print(x,y)
